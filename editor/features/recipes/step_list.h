#pragma once

#include "editor/ui/window/context.h"

#include <QTreeWidget>

namespace mapwright {

/// A row for each stage of the recipe: first its steps, which can be dragged and disabled, then the
/// rerolls and repairs of its seed. The eye icon shows the level as it was after that row.
class StepList : public QTreeWidget {
    Q_OBJECT

public:
    explicit StepList(Context& context);

    /// Updates the rows from the regenerator's plan.
    void sync();
    /// Returns the current row, or -1 if the recipe is empty.
    int stage() const { return indexOfTopLevelItem(currentItem()); }
    void setStage(int stage) { setCurrentItem(topLevelItem(stage)); }

    void removeStage();
    /// Moves the current step to index `to`.
    void moveStep(int to);

    QSize sizeHint() const override { return {QTreeWidget::sizeHint().width(), maximumHeight()}; }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void describeStep(QTreeWidgetItem& item, const Step& step, const QString& name) const;
    void switchStep(QTreeWidgetItem* item);
    bool lookAt(const QMouseEvent& event);

    Context& m_context;
    int m_levelId = 0;
};

} // namespace mapwright
