#pragma once

#include "core/analysis/state_search.h"

namespace mapwright {

/// Returns the sites of the eagerly taken items that a player might leave behind for good, by a
/// move that cannot always be taken back. Only these can make a soft lock that the
/// search has not seen, so it must run again with them not eager.
std::vector<int> findItemsLeftBehind(StateSearch& search, const std::vector<bool>& isEager,
                                     const StopToken& stop);

} // namespace mapwright
