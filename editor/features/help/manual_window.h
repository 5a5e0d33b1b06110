#pragma once

#include <QWidget>

namespace mapwright {

class ManualView;

/// The manual, with a search. It stays open beside the editor.
class ManualWindow : public QWidget {
public:
    explicit ManualWindow(QWidget& parent);

    /// `topic` is a link as the pages write it.
    void showTopic(const QString& topic);

private:
    ManualView* m_view;
};

} // namespace mapwright
