#pragma once

#include "editor/features/rules/current_rule.h"
#include "editor/features/rules/stamp_pictures.h"

#include <QWidget>

class QCheckBox;
class QListWidget;

namespace mapwright {

class TilePicker;

/// The tiles of the current rule. Each entry is one random choice, and the last entry adds another.
class StampsPage : public QWidget {
public:
    StampsPage(CurrentRule& current, StampPictures& pictures);

    void sync();

private:
    QSize cellSize() const { return m_current.layerBinding().read().cellSize; }
    void takePick();
    void changeChosen(const QString& label,
                      const std::function<void(QList<RuleStamp>&, qsizetype index)>& change);
    QWidget* turnButton(const QString& iconName, const QString& text, quint32 flips);

    CurrentRule& m_current;
    StampPictures& m_pictures;
    QListWidget* m_stamps;
    TilePicker* m_picker;
    QCheckBox* m_isOneStamp;
    QList<QWidget*> m_buttons;
    int m_ruleId = -1;
};

} // namespace mapwright
