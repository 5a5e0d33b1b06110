#pragma once

#include "core/model/movement.h"

#include <QWidget>

namespace mapwright {

/// A character's jump, drawn over cells: the widest gap that it clears and the highest ledge that
/// it gets onto.
class JumpPicture : public QWidget {
    Q_OBJECT

public:
    JumpPicture();

    void showJump(const Movement& movement);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Movement m_movement;
};

} // namespace mapwright
