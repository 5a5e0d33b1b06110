#pragma once

#include <QByteArray>
#include <QList>

namespace mapwright::tiled {

/// Patching carries a change into a file that another program wrote. It takes three texts: the
/// *original* file, and what our own writer prints *before* and *after* the change. Whatever is the
/// same before and after stays as the original has it, byte for byte, and so does what only the
/// original has.

/// Identifies a part of a text among its siblings.
struct PartName {
    /// What it is, such as the name of an element.
    QByteArray kind;
    /// Which one it is, such as an id. Parts with the same kind and key are told apart by their
    /// order.
    QByteArray key;
};

/// One part of the patched list, as its index in each of the three lists, or -1.
struct AlignedPart {
    qsizetype original = -1;
    qsizetype before = -1;
    qsizetype after = -1;
};

/// Returns the parts in the order of the patched list. A part that the change removes has no
/// `after`.
QList<AlignedPart> alignParts(const QList<PartName>& original, const QList<PartName>& before,
                              const QList<PartName>& after);

/// Returns `original` with the numbers of `after`, in its own layout. Returns `after` if they have
/// different counts of numbers.
QByteArray withNumbersOf(QByteArrayView original, QByteArrayView after);

/// Returns true for the name of an id, or of a map's counter of ids.
inline bool isIdName(QByteArrayView name)
{
    return name == "id" || name == "nextlayerid" || name == "nextobjectid";
}

/// Returns the text after the last line break, or a null view if there is none.
QByteArrayView indentIn(QByteArrayView space);

} // namespace mapwright::tiled
