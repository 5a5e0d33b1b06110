#pragma once

#include <QByteArray>
#include <QList>

namespace mapwright::tiled {

/// The name of the processing instruction that stands in for a run. Its data is the run's index.
inline constexpr auto dataRunInstruction = "mapwright-data";

/// Qt's XML reader takes several times the time and memory that plain tile data needs. This returns
/// the document with an instruction in place of each long text of a `data` element, and adds those
/// texts to `runs`. Line numbers stay the same.
///
/// It follows XML's own grammar through tags, comments and CDATA sections, and leaves whole any
/// document with something that could change what those bytes mean: an encoding other than UTF-8,
/// a DOCTYPE, or an instruction of its own.
QByteArray withoutDataRuns(const QByteArray& bytes, QList<QByteArrayView>& runs);

} // namespace mapwright::tiled
