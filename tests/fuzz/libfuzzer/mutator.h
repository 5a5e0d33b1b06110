#pragma once

#include <QByteArray>

namespace mapwright::test {

/// Changes a value or a whole part of a JSON or XML text, so that it mostly still parses. Random
/// bytes alone would seldom get past Qt's parsers, which tell the fuzzer nothing of their progress.
/// Works on any text by its words, numbers and lines if it `isPlain`. Replacements come from
/// `donor`, which may be the text itself.
QByteArray withPartChanged(const QByteArray& text, const QByteArray& donor, bool isPlain,
                           quint64 seed);

} // namespace mapwright::test
