// All of Erlang: quotations, the parser and the printer.
#pragma once

#include "quote/core.hpp"
#include "quote/erlang/ast.hpp"
#include "quote/erlang/module.hpp"
#include "quote/erlang/names.hpp"
#include "quote/erlang/parse.hpp"
#include "quote/erlang/print.hpp"
#include "quote/erlang/quotations.hpp"

#ifndef QUOTE_COMPILED
#include "quote/erlang.ipp"
#endif
