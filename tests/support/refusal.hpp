#pragma once

#include <string>

#include "quote/core/error.hpp"
#include "quote/core/function_ref.hpp"

/// The message of the Error that `act` throws.
inline std::string refusal(quote::FunctionRef<void()> act) {
    try {
        act();
    } catch (const quote::Error& error) {
        return error.message();
    }
    return "no error";
}
