// All C code in the Linux archives is compiled with this header, so that they run on glibc 2.28.
//
// A program asks for the newest version of each function that its builder's glibc has, and will not start
// on an older system. Every glibc keeps the first versions too, and this header asks for those.
//
// When "make dist" names a function that is too new, add it here, and try the program on glibc 2.28.
// If the function was then in a library other than libc, libm, libdl or libpthread, add that to dist.sh.
// Never add pthread_cond_*, whose first versions take other arguments.
#if !defined __ASSEMBLER__ && !defined FIRST_GLIBC

#ifdef __x86_64__
#define FIRST_GLIBC "GLIBC_2.2.5"
#else
#define FIRST_GLIBC "GLIBC_2.17"
#endif

// USE_OLD sends calls of a function to the first version of another, and OLD to its own first version.
#define USE_OLD(name, older) __asm__(".symver " #name ", " #older "@" FIRST_GLIBC);
#define OLD(name) USE_OLD(name, name)

// These moved from libdl and libpthread into libc, in glibc 2.32 and 2.34.
OLD(dlclose) OLD(dlerror) OLD(dlopen) OLD(dlsym)
OLD(pthread_attr_getstack) OLD(pthread_attr_getstacksize) OLD(pthread_attr_setstacksize)
OLD(pthread_create) OLD(pthread_detach) OLD(pthread_getattr_np) OLD(pthread_join) OLD(pthread_sigmask)
OLD(pthread_getspecific) OLD(pthread_key_create) OLD(pthread_key_delete) OLD(pthread_once) OLD(pthread_setspecific)
OLD(pthread_mutex_trylock) OLD(pthread_mutexattr_init) OLD(pthread_mutexattr_settype)
OLD(sem_destroy) OLD(sem_getvalue) OLD(sem_init) OLD(sem_post) OLD(sem_timedwait) OLD(sem_trywait) OLD(sem_wait)

// These were written anew, in glibc 2.29 and 2.38.
OLD(exp) OLD(fmod) OLD(fmodf) OLD(log) OLD(pow)

// From glibc 2.38 on, the headers rename these.
USE_OLD(__isoc23_strtol, strtol) USE_OLD(__isoc23_strtoul, strtoul)
USE_OLD(__isoc23_strtoll, strtoll) USE_OLD(__isoc23_strtoull, strtoull)
USE_OLD(__isoc23_fscanf, fscanf) USE_OLD(__isoc23_sscanf, sscanf) USE_OLD(__isoc23_vsscanf, vsscanf)

#endif
