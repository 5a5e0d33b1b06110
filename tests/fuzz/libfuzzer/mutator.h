#pragma once

#include <QByteArray>

namespace mapwright::test {

/// Changes a value or a whole part of a JSON or XML text, so that it mostly still parses. Random
/// bytes alone would seldom get past Qt's parsers, which tell the fuzzer nothing of their progress.
QByteArray withPartChanged(const QByteArray& text, quint64 seed);

} // namespace mapwright::test
