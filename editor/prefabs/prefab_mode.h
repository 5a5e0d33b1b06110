#pragma once

#include "editor/app/menus.h"

namespace mapwright {

/// Refits the window while a prefab is open: its own panels and bars, and only the commands and
/// tools that are known to work on a prefab. Whatever is added to the editor later is off then.
class PrefabMode : public QObject {
public:
    /// Adds `top` and `bottom` around the canvas.
    PrefabMode(const Parts& parts, QWidget* top, QWidget* bottom);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool allows(const QString& commandId) const;
    void follow();

    Parts m_parts;
    QList<QWidget*> m_bars;
    bool m_isOn = false;
};

} // namespace mapwright
