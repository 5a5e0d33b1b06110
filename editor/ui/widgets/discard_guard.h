#pragma once

#include <QDialog>

#include <functional>

namespace mapwright {

/// Makes Escape and the window's close button ask first while `hasWork` returns true. The Cancel
/// button does not ask, as nobody presses it by accident.
void askBeforeDiscarding(QDialog& dialog, const std::function<bool()>& hasWork);

/// The same, once `readEntries` returns something else than it does now.
template <typename Read>
void askBeforeDiscardingChanges(QDialog& dialog, const Read& readEntries)
{
    askBeforeDiscarding(dialog,
                        [readEntries, first = readEntries()] { return readEntries() != first; });
}

} // namespace mapwright
