#pragma once

#include "core/themes/misleading_art.h"
#include "core/themes/transitions.h"
#include "core/themes/wang_theme.h"
#include "editor/document/background_job.h"
#include "editor/features/art/art_widgets.h"

class QLabel;
class QListWidget;

namespace mapwright {

class LevelPreview;

/// Asks which terrain each Wang colour of a tileset draws, and lists the transitions that would be
/// missing for the level. It does not change the project.
class WangDialog : public ArtDialog {
    Q_OBJECT

public:
    /// The dialog result if the user wants the tiles but no theme.
    static constexpr int asTileset = 2;

    WangDialog(QWidget& parent, Project project, int levelId, const Tileset& tileset);

    const ColourMapping& mapping() const { return m_mapping; }
    bool keepsOtherArt() const { return m_keepsOtherArt; }

private:
    struct Gaps {
        QList<MisleadingArt> misleading;
        QList<MissingTransition> transitions;
        QList<QImage> sketches;
    };

    QWidget* makeRows();
    QList<Choice> colourChoices() const;
    void tryMapping();
    void findGaps();
    void showGaps(const BackgroundJob<Gaps>::Outcome& outcome);

    Project m_project;
    int m_levelId;
    Tileset m_tileset;
    ColourMapping m_mapping;
    bool m_keepsOtherArt = true;
    /// The project with the mapping applied, held until the search for gaps starts.
    std::optional<Project> m_unsearched;
    LevelPreview* m_levelPreview;
    QLabel* m_verdict;
    QListWidget* m_misleading;
    QListWidget* m_gaps;
    QLabel* m_explanation;
    QWidget* m_ok = nullptr;
    BackgroundJob<Gaps> m_search;
};

} // namespace mapwright
