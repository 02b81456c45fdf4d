#pragma once

// Each x.hpp declares what x.ipp defines. The entry headers include the .ipp files unless
// QUOTE_COMPILED is set, in which case src/ compiles them once.
#ifdef QUOTE_COMPILED
#define QUOTE_API
#else
#define QUOTE_API inline
#endif

// For what is called from so many places that inlining it would only slow the compiler down.
#ifdef QUOTE_COMPILED
#define QUOTE_OUTLINED [[gnu::noinline]]
#else
#define QUOTE_OUTLINED inline
#endif

// For a few instructions in the hottest loops, which g++ stops inlining once a unit is large.
#if defined(QUOTE_COMPILED) && defined(__OPTIMIZE__)
#define QUOTE_INLINED [[gnu::always_inline]]
#else
#define QUOTE_INLINED
#endif

#if defined(__SANITIZE_ADDRESS__)
#define QUOTE_ADDRESS_SANITIZER 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define QUOTE_ADDRESS_SANITIZER 1
#endif
#endif
