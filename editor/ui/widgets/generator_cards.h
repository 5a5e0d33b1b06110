#pragma once

#include "core/generate/recipe_runner.h"

#include "core/generate/preset.h"
#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace mapwright {

/// Shows a card for each preset with a freshly generated level, a card for a blank level, and a
/// small button for each shaping generator, with a tab for each view. The presets run one by one
/// while the cards are visible.
class GeneratorCards : public QWidget {
    Q_OBJECT

public:
    /// Checkable cards work as radio buttons.
    GeneratorCards(const Project& project, const GeneratorRegistry& generators, QSize pictureSize,
                   bool areCheckable);

    void clickFirst();

signals:
    /// Emitted with exactly the level that the card shows. If the card is not ready, the signal is
    /// delayed until it is. `project` is the given one plus what the preset adds.
    void chosen(const mapwright::Level& level, const QList<mapwright::Frame>& frames,
                const mapwright::Project& project);
    /// Emitted in place of chosen() for a preset that is a world. `project` also has its levels,
    /// whose first has the seed `seed`. If the cards are checkable, they may not be generated yet.
    void worldChosen(const mapwright::Preset& preset, quint64 seed,
                     const mapwright::Project& project);
    void doubleClicked();

protected:
    void showEvent(QShowEvent*) override { prepareNext(); }

private:
    class Card;
    class LevelCard;
    class WorldCard;
    class Page;

    /// The tab of the view of the project's latest level is open.
    void addTabs(const Project& project);
    void prepareNext();

    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    QList<Card*> m_cards;
};

} // namespace mapwright
