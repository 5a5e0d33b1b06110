#pragma once

#include <QWidget>

#include <functional>

namespace mapwright {

/// Runs file operations with a wait cursor. If `work` throws, shows `failure` and the cause, and
/// returns false.
bool attempt(QWidget& parent, const QString& failure, const std::function<void()>& work);

/// Returns true if none of the files exists, or if the user agrees to replace them.
bool mayReplace(QWidget& parent, QStringList paths);

} // namespace mapwright
