#pragma once

#include <concepts>
#include <type_traits>

namespace inkhop {

template <typename Signature>
class FunctionRef;

/// A callback parameter that never allocates. It borrows its callable, so it must not be stored.
template <typename Result, typename... Args>
class FunctionRef<Result(Args...)> {
public:
    template <std::invocable<Args...> Callable>
    FunctionRef(const Callable& callable)
        : callable_(&callable), call_([](const void* erased, Args... args) -> Result {
              return (*static_cast<const Callable*>(erased))(args...);
          }) {}

    Result operator()(Args... args) const { return call_(callable_, args...); }

private:
    const void* callable_;
    Result (*call_)(const void*, Args...);
};

}  // namespace inkhop
