#pragma once

#include "editor/features/seeds/gallery.h"

#include <QDialog>

class QLabel;

class QProgressBar;
class QPushButton;

class QStackedWidget;
class QTabBar;

namespace mapwright {

class ElidedLabel;
class FilterBar;
class SeedDetails;
class SweepPage;

/// The seed gallery's window. It keeps its results and filters while it is closed.
class GalleryDialog : public QDialog {
    Q_OBJECT

public:
    GalleryDialog(Context& context, QWidget* parent);
    ~GalleryDialog() override;

    Gallery& gallery() { return m_gallery; }
    /// Returns the model of the visible page.
    SeedModel& shownModel();

    /// Shows the dialog for the current level. `undoKeys` work as they do in the main window.
    void present(const QList<QKeySequence>& undoKeys);
    void done(int result) override;

private:
    QLayout* makeHeader();
    QWidget* makeRangeControls();
    QLayout* makeFooter();
    void showPage();
    void showProgress();
    void showHint();

    Gallery m_gallery;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    FilterBar* m_filters;
    SweepPage* m_sweep;
    SeedDetails* m_details;
    QWidget* m_rangeControls = nullptr;
    QProgressBar* m_progress;
    QLabel* m_status;
    QPushButton* m_stop;
    ElidedLabel* m_hint;
    QAction* m_undo;
};

} // namespace mapwright
