// Manual makes everything that repeats the program's own tables: the lists in
// docs/, the man page, shell completions, the desktop entry and icons.
package main

import (
	"flag"
	"log"
	"os"
	"path/filepath"
)

func main() {
	docs := flag.String("docs", "", "update the lists in this folder's pages")
	assetDir := flag.String("assets", "", "write the files to install to this folder")
	flag.Parse()

	dir := *assetDir
	files := map[string][]byte(nil)
	err := error(nil)
	switch {
	case *docs != "":
		dir = *docs
		files, err = pages(dir)
	case dir != "":
		files, err = assets()
	default:
		log.Fatal("give -docs or -assets")
	}
	for name, data := range files {
		path := filepath.Join(dir, name)
		if err == nil {
			err = os.MkdirAll(filepath.Dir(path), 0o755)
		}
		if err == nil {
			err = os.WriteFile(path, data, 0o644)
		}
	}
	if err != nil {
		log.Fatal(err)
	}
}
