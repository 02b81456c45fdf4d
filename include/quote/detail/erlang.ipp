// The definitions of all that is Erlang's.
#pragma once

#include "quote/detail/erlang/abstract/abstract.ipp"
#include "quote/detail/erlang/checks/attributes.ipp"
#include "quote/detail/erlang/checks/nodes.ipp"
#include "quote/detail/erlang/checks/release.ipp"
#include "quote/detail/erlang/grammar/parse.ipp"
#include "quote/detail/erlang/hooks/bits.ipp"
#include "quote/detail/erlang/hooks/language.ipp"
#include "quote/detail/erlang/hooks/term.ipp"
#include "quote/detail/erlang/lexer/escapes.ipp"
#include "quote/detail/erlang/lexer/lexemes.ipp"
#include "quote/detail/erlang/lexer/lexer.ipp"
#include "quote/detail/erlang/lexer/names.ipp"
#include "quote/detail/erlang/lexer/numbers.ipp"
#include "quote/detail/erlang/module.ipp"
#include "quote/detail/erlang/preprocess/preprocess.ipp"
#include "quote/detail/erlang/print/print.ipp"
