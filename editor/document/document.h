#pragma once

#include "core/model/project.h"
#include "editor/document/edit_target.h"

#include <QUndoStack>

#include <functional>

namespace mapwright {

class LongWork;
struct UndoStep;

/// The open project and its history. It changes only through undo commands. Each command holds the
/// project before and after the edit, and the two copies share all unchanged data.
class Document : public QObject {
    Q_OBJECT

public:
    /// The oldest undo steps are dropped when the history exceeds `historyBytes`. The latest step
    /// is always kept.
    explicit Document(qint64 historyBytes = qint64{192} << 20);

    const Project& project() const { return m_project; }
    QUndoStack& history() { return m_history; }

    /// Returns the file path, or an empty string if the project has not been saved.
    const QString& path() const { return m_path; }
    /// Returns the folder of the file, or the home folder if there is no file yet.
    QString folder() const;
    bool isModified() const { return !m_history.isClean(); }

    /// Replaces the project and clears the history.
    void reset(Project project, const QString& path = {});
    void markSaved(const QString& path);

    /// Returns the project as its files had it when they were last read or written. It also has the
    /// first version of each tileset that was added since. For a project file, only its tilesets
    /// count.
    const Project& baseline() const { return m_baseline; }
    void setBaseline(Project baseline);

    using Rebase = std::function<Project(const Project&)>;
    /// Applies a change that is not the user's, and cannot be undone: `change` is applied to each
    /// step of the history too, when that step is needed. `changed` is its result for the current
    /// project.
    void rebase(Project changed, const Rebase& change);

    /// Adds one undo step, unless `change` changes nothing or throws. `target`, if set, is shown
    /// when the step is undone or redone. Consecutive steps with the same `mergeId` are merged.
    /// The step includes what keepWorldInStep() makes of the change.
    void edit(const QString& label, EditTarget target, const std::function<void(Project&)>& change,
              int mergeId = noMerge);

    /// Works like edit(), but `work` runs `change`, on a snapshot. Returns false if that was
    /// cancelled. If the project has changed in the meantime, `change` is run again.
    bool longEdit(LongWork& work, const QString& label, EditTarget target,
                  const std::function<void(Project&)>& change);
    /// Works like longEdit(), and returns what `change` returns, or nullopt.
    template <typename Change>
    auto resultOfLongEdit(LongWork& work, const QString& label, EditTarget target, Change change)
    {
        using Result = std::optional<std::invoke_result_t<Change, Project&>>;
        const auto result = std::make_shared<Result>();
        const bool isDone =
            longEdit(work, label, target, [result, change = std::move(change)](Project& edited) {
                *result = change(edited);
            });
        return isDone ? std::move(*result) : Result();
    }

    /// Sets a function that completes each edit, within the same undo step. It may be called on any
    /// thread.
    using FollowUp = std::function<void(const Project& before, Project& after)>;
    void setFollowUp(FollowUp followUp) { m_followUp = std::move(followUp); }

    static constexpr int noMerge = -1;
    static int newMergeId();

signals:
    /// Emitted after each change. `target` is the target of an undone or redone step, if any.
    void changed(const mapwright::Project& before, mapwright::EditTarget target);
    /// Emitted before changed() when the project is replaced by another.
    void replaced();
    /// Emitted when the path or the modified flag changes.
    void statusChanged();
    /// Emitted when an image that the project uses changes on disk. Anything drawn from it is
    /// outdated.
    void imageChanged(const QString& path);

private:
    class Command;

    void setProject(Project project, EditTarget target);
    void push(UndoStep step);
    void makeRoomFor(qint64 bytes);
    void addNewTilesetsToBaseline();

    Project m_project;
    Project m_baseline;
    QString m_path;
    QList<Rebase> m_rebases;
    FollowUp m_followUp;
    QUndoStack m_history;
    qint64 m_historyBytes;
    /// Counts the changes of the project.
    qint64 m_revision = 0;
    /// True while the history is refilled. The steps pushed during that time are already applied.
    bool m_isRefilling = false;
};

} // namespace mapwright
