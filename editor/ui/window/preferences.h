#pragma once

#include "core/base/backups.h"

#include <QSettings>

namespace mapwright {

/// One value that is kept between runs, for all windows.
template <typename T>
struct Preference {
    const char* key;
    T (*defaultValue)() = [] { return T(); };

    T get() const { return QSettings().value(key, defaultValue()).template value<T>(); }
    void set(const T& value) const { QSettings().setValue(key, value); }
};

namespace preferences {

inline constexpr Preference<bool> isLight{"appearance/light"};
/// A locale's name, or empty for the system's.
inline constexpr Preference<QString> language{"appearance/language"};
inline constexpr Preference<int> backups{"files/backups", [] { return defaultBackupCount; }};
/// The recent files, newest first.
inline constexpr Preference<QStringList> recentFiles{"files/recent"};
inline constexpr Preference<bool> showsWholePalette{"window/wholePalette"};
inline constexpr Preference<QByteArray> geometry{"window/geometry"};
inline constexpr Preference<QByteArray> layout{"window/layout"};
/// The shortcuts that differ from the defaults, by command id.
inline constexpr Preference<QVariantMap> shortcuts{"shortcuts"};

} // namespace preferences

} // namespace mapwright
