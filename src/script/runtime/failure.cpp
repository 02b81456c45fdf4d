#include "script/runtime/failure.hpp"

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"
#include "script/runtime/show.hpp"

namespace quote::script {

void fail_with(std::string message) { throw Raised{Builtin::Failure, std::move(message)}; }

void invalid_argument(std::string message) {
    throw Raised{Builtin::InvalidArgument, std::move(message)};
}

void wrong_kind(std::string_view expected, Value found) {
    throw Error(formatted("expected {}, but got {}", expected, describe(found)));
}

} // namespace quote::script
