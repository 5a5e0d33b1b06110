#pragma once

#include "editor/ui/window/window_parts.h"

namespace mapwright {

/// Refits the window while a prefab is open: it gets its own panels and bars, and a tool
/// that works on a prefab.
class PrefabMode : public QObject {
public:
    /// Adds `top` and `bottom` around the canvas.
    PrefabMode(const WindowParts& parts, QWidget* top, QWidget* bottom);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();

    WindowParts m_parts;
    QList<QWidget*> m_bars;
    bool m_isOn = false;
};

} // namespace mapwright
