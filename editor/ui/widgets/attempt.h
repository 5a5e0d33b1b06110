#pragma once

#include <QWidget>

#include <functional>

namespace mapwright {

/// Does work on files under a wait cursor. If it throws, tells the user `failure` and the cause,
/// and returns false.
bool attempt(QWidget& parent, const QString& failure, const std::function<void()>& work);

/// Asks, if any of the files is there.
bool mayReplace(QWidget& parent, QStringList paths);

} // namespace mapwright
