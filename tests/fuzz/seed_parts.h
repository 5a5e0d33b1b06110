#pragma once

#include <QDir>
#include <QJsonObject>
#include <QSet>
#include <functional>

namespace mapwright::test {

QByteArrayList filesIn(const QDir& folder, const QStringList& patterns);

QJsonObject jsonIn(const QByteArray& bytes);
QByteArray compact(const QJsonObject& json);

/// Returns `json` with these members added or replaced.
QJsonObject with(QJsonObject json, const QJsonObject& members);

/// Returns an object for each member of `json` that `frame` lacks, with that member alone. A list
/// of objects gives one for each of its items.
QList<QJsonObject> membersOf(const QJsonObject& json, const QJsonObject& frame = {});

/// Returns the document once for each child of its root, without the other children.
QByteArrayList xmlPartsOf(const QByteArray& bytes);

/// Collects the candidates that a reader accepts.
class AcceptedSeeds {
public:
    /// Candidates are written to `path`, and given to `read`, which throws Error to refuse them.
    AcceptedSeeds(QString path, std::function<void()> read);

    /// Adds the first of the candidates that is accepted, unless a seed differs from it only in its
    /// numbers.
    void addFirstOf(const QByteArrayList& candidates);

    QByteArrayList all() const { return m_seeds; }

private:
    QString m_path;
    std::function<void()> m_read;
    QByteArrayList m_seeds;
    /// The seeds without their digits.
    QSet<QByteArray> m_shapes;
};

} // namespace mapwright::test
