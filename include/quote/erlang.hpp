// All of Erlang: quotations, the parser, the preprocessor, the printer and the abstract format.
#pragma once

#include "quote/core.hpp"
#include "quote/erlang/abstract.hpp"
#include "quote/erlang/ast.hpp"
#include "quote/erlang/lexemes.hpp"
#include "quote/erlang/module.hpp"
#include "quote/erlang/names.hpp"
#include "quote/erlang/parse.hpp"
#include "quote/erlang/preprocess.hpp"
#include "quote/erlang/print.hpp"
#include "quote/erlang/quotations.hpp"

#ifdef QUOTE_DEFINES_ALL
#include "quote/detail/erlang.ipp"
#endif
