/* Preloaded into PostgreSQL, this makes each sync of its log take a millisecond longer. */
#include <sys/syscall.h>
#include <unistd.h>

int fdatasync(int file) {
  usleep(1000);
  return syscall(SYS_fdatasync, file);
}
