// What contest programs expect of GCC and Visual C++, and Clang's library lacks.

const PRELUDE = `
#define __int64 long long
#define _int64 long long
#define __int32 int
#define __forceinline inline
#define _tmain main
#define _TCHAR char
#ifdef __cplusplus
extern "C" {
#endif
int scanf_s(const char *, ...);
#define printf_s printf
#ifdef __cplusplus
__attribute__((deprecated)) char *gets(char *);
int system(const char *);
}
#include <less.h>
#include <bits/stdc++.h>
#include <gnu.h>
#endif
#define gets_s(line, ...) gets(line)
#define strcpy_s(to, ...) strcpy(to, (__VA_ARGS__))
#define _getchar_nolock getchar
#define _putchar_nolock putchar
#define freopen_s(result, ...) (!(*(result) = freopen(__VA_ARGS__)))
#define fopen_s(result, ...) (!(*(result) = fopen(__VA_ARGS__)))
`;

/** GCC's algorithms do not ask that an `operator<` be `const`. */
const LESS = `
#define __less __less_of_constants
#include <__algorithm/comp.h>
#undef __less
_LIBCPP_BEGIN_NAMESPACE_STD
template <class T = void, class = T> struct __less {
  template <class A, class B> constexpr bool operator()(A &&a, B &&b) const { return a < b; }
};
_LIBCPP_END_NAMESPACE_STD
`;

const GNU = `
namespace std {
template <class T> constexpr int __lg(T n) { return 63 - __builtin_clzll(n); }
template <class T> constexpr T __gcd(T a, T b) { return b ? __gcd<T>(b, a % b) : a; }
}
namespace __gnu_cxx {}
namespace __gnu_pbds {}

template <class Pointer>
Pointer __initialise(void *array, std::size_t bytes,
                     std::initializer_list<std::remove_pointer_t<Pointer>> first) {
  __builtin_memset(array, 0, bytes);
  std::uninitialized_copy(first.begin(), first.end(), (Pointer)array);
  return (Pointer)array;
}
`;

const LIBRARY = `algorithm array bitset cassert cctype cfloat climits cmath cstdint cstdio cstdlib
  cstring ctime deque functional iomanip iostream list map numeric queue set sstream stack string
  tuple unordered_map unordered_set utility vector`;

/** The rest of GCC's bits/stdc++.h is slow to parse, so a header comes only where it is used. */
const SELDOM_USED = {
  any: /\bany_cast\b/,
  charconv: /\b(from|to)_chars\b/,
  chrono: /\bchrono\b/,
  cinttypes: /\b(PRI|SCN)[dux]\d/,
  complex: /\bcomplex\s*</,
  csetjmp: /\bjmp_buf\b/,
  csignal: /\bSIG[A-Z]{3}/,
  cstdarg: /\bva_start\b/,
  forward_list: /\bforward_list\s*</,
  fstream: /\b[io]?fstream\b(?!>)/,
  optional: /\boptional\s*</,
  random: /\b(mt19937|minstd_rand|random_device|default_random_engine)|_distribution\b/,
  regex: /\bregex\b(?!>)/,
  thread: /\bthread\s*[\w({]/,
  valarray: /\bvalarray\s*</,
  variant: /\bvariant\s*</,
};

/** @param {string} code */
export const furtherHeaders = (code) =>
  Object.entries(SELDOM_USED).flatMap(([header, use]) => (use.test(code) ? [header] : []));

/** @param {string} declarations */
const ofC = (declarations) => `#pragma once
#ifdef __cplusplus
extern "C" {
#endif
${declarations}
#ifdef __cplusplus
}
#endif
`;

const CONSOLE = ofC(`int getch(void);
#define _getch getch
#define getche getch`);

const JUMPS = ofC(`typedef int *jmp_buf[1];
int __mark(jmp_buf);
void __jump(jmp_buf, int) __attribute__((noreturn));
#define setjmp __mark
#define longjmp __jump`);

const RESOURCES = ofC(`typedef unsigned long long rlim_t;
struct rlimit { rlim_t rlim_cur, rlim_max; };
enum { RLIMIT_STACK = 3, RLIMIT_AS = 9 };
#define RLIM_INFINITY (~0ULL)
static int getrlimit(int what, struct rlimit *limit) {
  limit->rlim_cur = limit->rlim_max = RLIM_INFINITY;
  return 0;
}
static int setrlimit(int what, const struct rlimit *limit) { return 0; }`);

const WINDOWS = `#pragma once
#include <stdlib.h>
#include <string.h>
typedef int BOOL;
typedef unsigned long DWORD;
#define TRUE 1
#define FALSE 0
#define Sleep(milliseconds) ((void)0)
#define ZeroMemory(start, size) memset(start, 0, size)
#ifndef __cplusplus
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif
`;

/** Templates name these in typedefs that no one uses. A use of one without a body is refused. */
const POLICIES = `#pragma once
namespace __gnu_pbds {
struct null_type;
struct null_mapped_type;
struct rb_tree_tag;
struct splay_tree_tag;
struct pairing_heap_tag;
template <class...> struct tree_order_statistics_node_update;
template <class, class, class = void, class = void,
          template <class...> class = tree_order_statistics_node_update> struct tree;
template <class K, class V, class H = std::hash<K>, class...>
struct gp_hash_table : std::conditional_t<std::is_same_v<V, null_type>,
                                          std::unordered_set<K, H>, std::unordered_map<K, V, H>> {
  void count(...) = delete;
};
template <class K, class V, class H = std::hash<K>, class...>
struct cc_hash_table : gp_hash_table<K, V, H> {};
}
namespace __gnu_cxx {
template <class...> struct rope;
}
`;
const POLICY_FILES = ["assoc_container", "tree_policy", "hash_policy", "trie_policy"]
  .concat("priority_queue", "list_update_policy", "tag_and_trait", "exception")
  .map((name) => [`${name}.hpp`, "#include <policies.h>\n"]);

const PRECOMPILED = "#include <stdio.h>\n";
const BEFORE_NAMESPACES = "using namespace std;\n";
const BEFORE_2011 = "namespace std { namespace tr1 { using namespace std; } }\n";

/** The folder /contest. Every source is compiled as if it began with prelude.h. */
export const contest = {
  "prelude.h": PRELUDE,
  "less.h": LESS,
  "gnu.h": GNU,
  "policies.h": POLICIES,
  bits: {
    "stdc++.h": `#pragma once\n${LIBRARY.replace(/\s*(\w+)/g, "#include <$1>\n")}`,
    "extc++.h": "#include <policies.h>\n",
  },
  ext: {
    pb_ds: {
      ...Object.fromEntries(POLICY_FILES),
      detail: { "standard_policies.hpp": "#include <policies.h>\n" },
    },
    rope: "#include <policies.h>\n",
    algorithm: "",
    numeric: "",
  },
  tr1: { unordered_map: BEFORE_2011, unordered_set: BEFORE_2011 },
  sys: { "resource.h": RESOURCES },
  "setjmp.h": JUMPS,
  "immintrin.h": "",
  "x86intrin.h": "",
  "conio.h": CONSOLE,
  "windows.h": WINDOWS,

  "iostream.h": BEFORE_NAMESPACES,
  "iomanip.h": BEFORE_NAMESPACES,
  "fstream.h": `#include <fstream>\n${BEFORE_NAMESPACES}`,
  "stdafx.h": PRECOMPILED,

  "pch.h": PRECOMPILED,
  "tchar.h": "",
  "process.h": "#include <stdlib.h>\n",
  "io.h": "",
  "mem.h": "#include <string.h>\n",
};
