#pragma once

#include "core/formats/tiled/syntax/element.h"

namespace mapwright::tiled {

/// Keeps the long `data` arrays of a JSON map from Qt's parser, which needs about 50 bytes for each
/// number. It does for JSON what withoutDataRuns() does for XML: the numbers are later decoded as
/// CSV.
class TileLists {
public:
    /// `json` must be in UTF-8.
    explicit TileLists(QByteArray json);

    /// Parses the text with a placeholder in each such array. Throws Error like parseJson(), with
    /// the position in the whole text.
    QJsonValue parseRest() const;

    /// Replaces the placeholders in an element and its descendants: `data` becomes an empty array,
    /// and the numbers become the element's content.
    void restore(Element& element) const;

private:
    QByteArray m_json;
    /// What is between the brackets of each array.
    QList<QByteArrayView> m_lists;
};

} // namespace mapwright::tiled
