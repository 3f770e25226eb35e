// Manual makes everything that repeats the program's own tables: the lists in
// docs/, the man page, shell completions and icons.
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

	switch {
	case *docs != "":
		files, err := pages(*docs)
		check(err)
		write(*docs, files)
	case *assetDir != "":
		files, err := assets()
		check(err)
		write(*assetDir, files)
	default:
		log.Fatal("give -docs or -assets")
	}
}

func write(dir string, files map[string][]byte) {
	for name, data := range files {
		path := filepath.Join(dir, name)
		check(os.MkdirAll(filepath.Dir(path), 0o755))
		check(os.WriteFile(path, data, 0o644))
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
