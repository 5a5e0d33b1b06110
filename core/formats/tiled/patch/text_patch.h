#pragma once

#include <QByteArray>
#include <optional>

namespace mapwright::tiled {

/// A reader numbers the layers and objects that have no id, as in old maps, or that share one. Some
/// changes would make it number them differently, so their ids must then be written.
enum class MissingIds { StayMissing, AreAdded };

/// These return `original` with the change from `before` to `after`. See alignment.h. All three
/// texts must be well-formed. They return nullopt for a text whose bytes they cannot follow, such
/// as UTF-16.
std::optional<QByteArray> patchXml(const QByteArray& original, const QByteArray& before,
                                   const QByteArray& after, MissingIds ids);
std::optional<QByteArray> patchJson(const QByteArray& original, const QByteArray& before,
                                    const QByteArray& after, MissingIds ids);

} // namespace mapwright::tiled
