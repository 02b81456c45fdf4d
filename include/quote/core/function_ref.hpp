#pragma once

#include <type_traits>
#include <utility>

namespace quote {

template <class Signature>
class FunctionRef;

/// A callable that the callee does not keep. It spares users' files the cost of <functional>.
template <class Result, class... Arguments>
class FunctionRef<Result(Arguments...)> {
public:
    template <class Callable>
    requires(std::is_invocable_r_v<Result, Callable&, Arguments...> &&
             !std::is_same_v<std::remove_cvref_t<Callable>, FunctionRef>)
        FunctionRef(Callable&& callable) // NOLINT(bugprone-forwarding-reference-overload)
        : callable_(const_cast<void*>(static_cast<const void*>(&callable))),
          call_([](void* target, Arguments... arguments) -> Result {
              return (*static_cast<std::remove_reference_t<Callable>*>(target))(
                  std::forward<Arguments>(arguments)...);
          }) {}

    Result operator()(Arguments... arguments) const {
        return call_(callable_, std::forward<Arguments>(arguments)...);
    }

private:
    void* callable_;
    Result (*call_)(void*, Arguments...);
};

} // namespace quote
