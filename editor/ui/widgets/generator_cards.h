#pragma once

#include "core/generate/recipe_runner.h"

#include <QWidget>

namespace mapwright {

/// A card for each preset, showing a level that it has just made, one for a blank level, and a
/// small button for each shaping generator. The presets run one by one while the cards are shown.
class GeneratorCards : public QWidget {
    Q_OBJECT

public:
    /// Checkable cards work as radio buttons.
    GeneratorCards(const Project& project, const GeneratorRegistry& generators, QSize pictureSize,
                   bool areCheckable);

    void clickFirst();

signals:
    /// The very level that the card shows. A click on a card that is not ready yet waits for it.
    /// `legend` is the project's, with what the level's preset adds to it.
    void chosen(const mapwright::Level& level, const QList<mapwright::Frame>& frames,
                const mapwright::Legend& legend);
    void doubleClicked();

protected:
    void showEvent(QShowEvent*) override { prepareNext(); }

private:
    class Card;

    void prepareNext();

    QList<Card*> m_cards;
};

} // namespace mapwright
