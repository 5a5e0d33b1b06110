#pragma once

#include "editor/features/art/edited_tileset.h"

#include <QWidget>

class QComboBox;
class QListWidget;

namespace mapwright {

class Form;

/// The tileset editor's page for Wang sets. While it is shown, dragging on the picker's sheet
/// paints the chosen colour.
class WangPage : public QWidget {
    Q_OBJECT

public:
    explicit WangPage(const EditedTileset& edited);

    void sync();

private:
    QLayout* makeSetRow();
    QLayout* makeColourButtons();
    Binding<WangSet> currentSet() const;
    void listSets();
    void listColours();
    void showDetails();
    void paintAt(int index, QPointF fraction, const QMouseEvent& event);

    EditedTileset m_edited;
    QComboBox* m_sets;
    QListWidget* m_colours;
    Form* m_form;
    /// The buttons that need a set, and the one that needs a colour.
    QList<QWidget*> m_setButtons;
    QWidget* m_removeColour = nullptr;
    int m_mergeId = Document::noMerge;
};

} // namespace mapwright
