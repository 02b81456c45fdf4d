// The start of the program that quote_check_templates links. The target's own main is never called.
#include <cstdio>

#include "quote/core.hpp"

extern "C" int QUOTE_CHECK_ENTRY() try {
    quote::check_templates();
    return 0;
} catch (const quote::Error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
