#pragma once

#include <type_traits>
#include <utility>

namespace quote::script {

/// Gives a variable a value until the end of the scope.
template <class T>
class Override {
public:
    Override(T& variable, std::type_identity_t<T> value)
        : variable_(variable), old_(std::exchange(variable, std::move(value))) {}
    explicit Override(T& variable) : variable_(variable), old_(variable) {}
    Override(const Override&) = delete;
    Override& operator=(const Override&) = delete;
    ~Override() { variable_ = std::move(old_); }

private:
    T& variable_;
    T old_;
};

} // namespace quote::script
