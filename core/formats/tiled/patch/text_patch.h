#pragma once

#include <QByteArray>
#include <optional>

namespace mapwright::tiled {

/// These return `original` with the change from `before` to `after`. See alignment.h. All three
/// texts must be well-formed. They return nullopt for a text whose bytes they cannot follow, such
/// as UTF-16.
std::optional<QByteArray> patchXml(const QByteArray& original, const QByteArray& before,
                                   const QByteArray& after);
std::optional<QByteArray> patchJson(const QByteArray& original, const QByteArray& before,
                                    const QByteArray& after);

} // namespace mapwright::tiled
