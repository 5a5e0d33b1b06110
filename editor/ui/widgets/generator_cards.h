#pragma once

#include "core/generate/recipe_runner.h"

#include <QWidget>

namespace mapwright {

/// Shows a card for each preset with a freshly generated level, a card for a blank level, and a
/// small button for each shaping generator. The presets run one by one while the cards are visible.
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
    void doubleClicked();

protected:
    void showEvent(QShowEvent*) override { prepareNext(); }

private:
    class Card;

    void prepareNext();

    QList<Card*> m_cards;
};

} // namespace mapwright
