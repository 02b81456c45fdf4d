#pragma once

// Each x.hpp declares what x.ipp defines. The entry headers include the .ipp files unless
// QUOTE_COMPILED says that they are compiled once: by src/, or by the one file of a program that
// defines QUOTE_IMPLEMENTATION.
#if !defined(QUOTE_COMPILED) || defined(QUOTE_IMPLEMENTATION)
#define QUOTE_DEFINES_ALL 1
#endif

// QUOTE_OUTLINED is for what is called from so many places that inlining it would only slow the
// compiler down.
#if defined(QUOTE_COMPILED) || defined(QUOTE_IMPLEMENTATION)
#define QUOTE_API
#define QUOTE_OUTLINED [[gnu::noinline]]
#else
#define QUOTE_API inline
#define QUOTE_OUTLINED inline
#endif

// g++ stops inlining once a unit is large, so the library's units insist: on a few instructions in
// the hottest loops, and on making one function of a grammar's rule. With all in one unit, that
// would take too long.
#if !defined(QUOTE_DEFINES_ALL) && defined(__OPTIMIZE__)
#define QUOTE_INLINED [[gnu::always_inline]]
#define QUOTE_FLATTENED [[gnu::flatten]]
#define QUOTE_RULE [[gnu::noinline, gnu::flatten]]
#else
#define QUOTE_INLINED
#define QUOTE_FLATTENED
#define QUOTE_RULE
#endif

#if defined(__SANITIZE_ADDRESS__)
#define QUOTE_ADDRESS_SANITIZER 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define QUOTE_ADDRESS_SANITIZER 1
#endif
#endif
