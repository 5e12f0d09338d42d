#pragma once

namespace molus {

/// Joins lambdas into one visitor for std::visit.
template <typename... Cases>
struct Cased : Cases... {
    using Cases::operator()...;
};

template <typename... Cases>
Cased(Cases...) -> Cased<Cases...>;

}  // namespace molus
