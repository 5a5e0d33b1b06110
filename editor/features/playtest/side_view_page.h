#pragma once

#include "core/model/movement.h"
#include "editor/ui/widgets/form.h"

#include <QLabel>

namespace mapwright {

class JumpPicture;

/// Edits a side-view character: its size, its jump and its extra moves.
class SideViewPage : public QWidget {
    Q_OBJECT

public:
    /// `movement` must outlive the page. `items` are offered for the extra moves.
    SideViewPage(Movement& movement, QSize tileSize, QStringList items);

    /// Shows the present values.
    void sync();

private:
    Movement& m_movement;
    QSize m_tileSize;
    QStringList m_items;
    Form* m_jump;
    Form* m_moves;
    JumpPicture* m_picture;
    QLabel* m_note;
};

} // namespace mapwright
