// The functions behind headers.js, and those that must not do what they usually do.

import { PAGE_BITS, PAGES } from "./addresses.js";

export const SUPPORT = String.raw`
#include <malloc.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <string.h>
#include <time.h>

#define HOST(name) __attribute__((import_module("probe"), import_name(#name))) host_##name
int HOST(opened)(int writes, int redirects);
void HOST(flushed)(void);
void HOST(exhausted)(void);
void HOST(threw)(void);
void HOST(threaded)(void);
void HOST(touched)(void *start, size_t size);
void HOST(released)(void *start, size_t size);

__attribute__((constructor)) static void print_at_once(void) { setvbuf(stdout, 0, _IONBF, 0); }
__attribute__((export_name("unread"))) size_t host_unread(void) { return __freadahead(stdin); }

int system(const char *command) { return 0; }
int getch(void) { return '\r'; }

clock_t clock(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * CLOCKS_PER_SEC + now.tv_nsec;
}

static int is_file(const char *name) { return name && strncmp(name, "/dev/", 5); }

FILE *freopen(const char *name, const char *mode, FILE *stream) {
  if (is_file(name) && stream != stderr) host_opened(stream != stdin, 1);
  return stream;
}

FILE *fopen(const char *name, const char *mode) {
  if (!is_file(name)) return *mode == 'r' ? stdin : strstr(name, "out") ? stdout : stderr;
  if (!host_opened(*mode != 'r', 0)) return 0;
  if (*mode == 'r') return stdin;
  FILE *file = fdopen(3, "w");
  setvbuf(file, 0, _IONBF, 0);
  return file;
}

int __real_fflush(FILE *);
int __wrap_fflush(FILE *stream) {
  if (!stream || stream == stdout) host_flushed();
  return __real_fflush(stream);
}

void *__cxa_allocate_exception(size_t size) { return malloc(size); }
void __cxa_throw(void *exception, void *type, void *destructor) { host_threw(); }
void __cxa_rethrow(void) { host_threw(); }
/* std::__libcpp_verbose_abort, which the library calls where it would throw. */
void _ZNSt3__222__libcpp_verbose_abortEPKcz(const char *format, ...) { host_threw(); }
int __wrap_pthread_create(void *thread, void *options, void *start, void *argument) {
  host_threaded();
  return 0;
}

/* What unwinding.js calls. A type is described as the Itanium C++ ABI has it. */
struct type { char *kind; const char *name; struct type *base; };
extern char _ZTVN10__cxxabiv120__si_class_type_infoE[] __attribute__((weak));
#define HAS_ONE_BASE(type) ((type)->kind == _ZTVN10__cxxabiv120__si_class_type_infoE + 8)
int __is_unwinding;
static void *thrown;
static struct type *thrown_type;
static int *jump_site, jump_value;

void __rethrow(void) { __is_unwinding = 1; }
void __throw(void *exception, struct type *type, void *destructor) {
  thrown = *type->name == 'P' ? *(void **)exception : exception;
  thrown_type = type;
  __is_unwinding = 1;
}
void *__land(void) {
  __is_unwinding = 0;
  return thrown;
}
int __selector_for(struct type *wanted) {
  struct type *type = thrown_type;
  while (type != wanted && HAS_ONE_BASE(type)) type = type->base;
  return type == wanted;
}
void __uncaught(void) { host_threw(); }
void *__cxa_begin_catch(void *exception) { return exception; }
void *__cxa_get_exception_ptr(void *exception) { return exception; }
void __cxa_end_catch(void) {}
void __cxa_free_exception(void *exception) {}

void __aim(int **buffer, int *site) { *(*buffer = site) = 0; }
void __jump(int **buffer, int value) {
  jump_site = *buffer;
  jump_value = value ? value : 1;
  __is_unwinding = 1;
}
int __lands_at(int *site) {
  if (site != jump_site) return 0;
  *site = jump_value;
  jump_site = 0;
  __is_unwinding = 0;
  return 1;
}

char *gets(char *line) {
  int length = 0, letter;
  while ((letter = getchar()) != EOF && letter != '\n') line[length++] = letter;
  if (letter == EOF && !length) return 0;
  line[length] = 0;
  return line;
}

/* Visual C++ wants a size after each buffer. */
int scanf_s(const char *format, ...) {
  void *to[12] = {0};
  va_list given;
  va_start(given, format);
  int count = 0;
  for (const char *at = format; count < 12 && (at = strchr(at, '%')) && *++at; at++) {
    if (*at == '*' || *at == '%') continue;
    to[count++] = va_arg(given, void *);
    at += strspn(at, "0123456789hl");
    if (!*at) break;
    if (strchr("cs[", *at)) va_arg(given, unsigned);
  }
  va_end(given);
  return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9],
               to[10], to[11]);
}

/* WebAssembly lets a program read through a null pointer, so a failure would go unnoticed. */
static void *granted(void *block, size_t size) {
  if (!block && size) host_exhausted();
  if (!((char *)${PAGES})[(size_t)block >> ${PAGE_BITS}] && block) host_touched(block, 1);
  return block;
}
void *__real_malloc(size_t), *__real_calloc(size_t, size_t), *__real_realloc(void *, size_t);
void *__wrap_malloc(size_t size) { return granted(__real_malloc(size), size); }
void *__wrap_calloc(size_t count, size_t size) { return granted(__real_calloc(count, size), size); }
void *__wrap_realloc(void *old, size_t size) { return granted(__real_realloc(old, size), size); }

/* The system takes a large block back, and then it no longer counts. */
void __real_free(void *);
void __wrap_free(void *block) {
  size_t size = malloc_usable_size(block);
  if (size >= 128 << 10) host_released(block, size);
  __real_free(block);
}
`;
