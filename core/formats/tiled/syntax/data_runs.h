#pragma once

#include <QByteArray>
#include <QList>

namespace mapwright::tiled {

/// The name of the processing instruction that replaces a run (a long text of tile data). The
/// instruction's data is the run's index.
inline constexpr auto dataRunInstruction = "mapwright-data";

/// Returns the document with each long text of a `data` element replaced by an instruction, and
/// adds those texts to `runs`. Line numbers stay the same. This is needed because Qt's XML reader
/// uses several times more time and memory than plain tile data requires.
///
/// The scan follows the XML grammar for tags, comments and CDATA sections. The document is returned
/// unchanged if it has anything that could change the meaning of those bytes: an encoding other
/// than UTF-8, a DOCTYPE, or a processing instruction.
QByteArray withoutDataRuns(const QByteArray& bytes, QList<QByteArrayView>& runs);

} // namespace mapwright::tiled
