#pragma once

#include "editor/ui/window/window_parts.h"

namespace mapwright {

/// Switches the window to the prefab panels and bars while a prefab is open, and selects a tool
/// that works on prefabs.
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
