#pragma once

#include <QDir>
#include <functional>

namespace mapwright::test {

/// What is done with an input that a reader has accepted. Throws Error if it finds a defect.
using FollowUp = std::function<void()>;

/// One kind of file that Mapwright reads.
struct Reader {
    enum class Syntax { Json, Xml, JsonOrXml, Plain };

    QString name;
    /// Where the input goes, from the sandbox's folder.
    QString file;
    Syntax syntax = Syntax::Json;
    /// Reads the input at a path. Throws Error if it is refused.
    FollowUp (*read)(const QString& path, const QDir& sandbox) = nullptr;
    /// Returns valid inputs, and writes the files that they refer to.
    QByteArrayList (*seeds)(const QDir& sandbox) = nullptr;
};

const QList<Reader>& allReaders();

/// Writes the files that inputs are read together with, such as the map of a data file.
void writeCompanions(const QDir& sandbox);

} // namespace mapwright::test
