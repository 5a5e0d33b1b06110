#pragma once

#include <QDialog>

#include <functional>

namespace mapwright {

/// Makes Escape and the window's close button ask for confirmation while `hasWork` returns true.
/// The Cancel button does not ask, because it is not pressed by accident.
void askBeforeDiscarding(QDialog& dialog, const std::function<bool()>& hasWork);

/// Works like askBeforeDiscarding(), but asks if `readEntries` no longer returns its initial value.
template <typename Read>
void askBeforeDiscardingChanges(QDialog& dialog, const Read& readEntries)
{
    askBeforeDiscarding(dialog,
                        [readEntries, first = readEntries()] { return readEntries() != first; });
}

} // namespace mapwright
