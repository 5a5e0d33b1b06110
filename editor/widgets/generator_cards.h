#pragma once

#include "core/generate/recipe_runner.h"

#include <QWidget>

namespace mapwright {

/// A card for each shaping generator, showing a level that it has just made, and one for a blank
/// level. The generators run when the cards are first shown.
class GeneratorCards : public QWidget {
    Q_OBJECT

public:
    /// Checkable cards work as radio buttons.
    GeneratorCards(const Project& project, const GeneratorRegistry& generators, QSize pictureSize,
                   bool areCheckable);

    void clickFirst();

signals:
    /// The very level that the card shows. A click on a card that is not ready yet waits for it.
    void chosen(const mapwright::Level& level, const QList<mapwright::Frame>& frames);
    void doubleClicked();

private:
    class Card;
};

} // namespace mapwright
