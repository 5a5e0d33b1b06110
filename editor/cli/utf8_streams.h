#pragma once

#include <QScopeGuard>

#include <functional>

namespace mapwright::cli {

/// Makes the standard streams on Windows work as they do elsewhere: bytes pass unchanged, and the
/// console shows them as UTF-8. The console gets its code page back when the result is destroyed.
[[nodiscard]] QScopeGuard<std::function<void()>> useUtf8Streams();

} // namespace mapwright::cli
