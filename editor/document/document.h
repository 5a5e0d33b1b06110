#pragma once

#include "core/model/project.h"
#include "editor/document/edit_target.h"

#include <QUndoStack>

#include <functional>

namespace mapwright {

/// The open project and its history. It changes only through undo commands, each of which holds the
/// project before and after: the two share all that the edit left alone.
class Document : public QObject {
    Q_OBJECT

public:
    /// The oldest undo steps go when the history holds more than `historyBytes`. The last one
    /// stays.
    explicit Document(qint64 historyBytes = qint64{192} << 20);

    const Project& project() const { return m_project; }
    QUndoStack& history() { return m_history; }

    /// Empty until it has been saved.
    const QString& path() const { return m_path; }
    /// That of its file, or the home folder until it has one.
    QString folder() const;
    bool isModified() const { return !m_history.isClean(); }

    /// Starts over with no history.
    void reset(Project project, const QString& path = {});
    void markSaved(const QString& path);

    /// Makes one undo step, unless `change` changes nothing or throws. `target` is what to
    /// show when the step is undone or redone, if anything. Steps in a row with one `mergeId`
    /// become one.
    void edit(const QString& label, EditTarget target, const std::function<void(Project&)>& change,
              int mergeId = noMerge);

    static constexpr int noMerge = -1;
    static int newMergeId();

signals:
    /// `target` is what an undone or redone step concerns, if anything.
    void changed(const mapwright::Project& before, mapwright::EditTarget target);
    /// Comes before changed() when this is another project now.
    void replaced();
    /// The path or the modified mark.
    void statusChanged();
    /// An image that the project uses has changed on disk, so what was drawn from it is outdated.
    void imageChanged(const QString& path);

private:
    class Command;

    void become(Project project, EditTarget target);
    void makeRoomFor(qint64 bytes);

    Project m_project;
    QString m_path;
    QUndoStack m_history;
    qint64 m_historyBytes;
    /// Steps that are pushed meanwhile have been done already.
    bool m_isRefilling = false;
};

} // namespace mapwright
