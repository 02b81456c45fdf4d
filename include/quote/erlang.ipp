// The definitions of all that is Erlang's.
#pragma once

#include "quote/erlang/abstract.ipp"
#include "quote/erlang/bits.ipp"
#include "quote/erlang/escapes.ipp"
#include "quote/erlang/language.ipp"
#include "quote/erlang/lexer.ipp"
#include "quote/erlang/module.ipp"
#include "quote/erlang/names.ipp"
#include "quote/erlang/numbers.ipp"
#include "quote/erlang/parse.ipp"
#include "quote/erlang/preprocess.ipp"
#include "quote/erlang/print.ipp"
#include "quote/erlang/validate.ipp"
