#pragma once

#include "ui/document/document.h"

#include <QFrame>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace fabricast::report {

/// What the user adds to the report, and which sections it has. Typing in one field is one undo step.
class ReportFields : public QFrame {
    Q_OBJECT

public:
    explicit ReportFields(Document& document, QWidget* parent = nullptr);

    /// Takes a picture file as the logo, or shows why it cannot.
    void useLogo(const QString& path);

private:
    void addLabelled(const QString& key, const QString& name, QWidget* editor);
    QLineEdit* addLine(const QString& key, const QString& name);
    void addParagraph(const QString& key, const QString& name, const QString& placeholder);
    void addPaper();
    void addLogo();
    void addSections();
    void change(const QString& key, const Value& value, bool typed = false);
    void showError(const QString& message);
    void showProject();

    Document& m_document;
    QBoxLayout* m_form = nullptr;
    QMap<QString, QLineEdit*> m_lines; ///< by the key of the field, like the next two
    QMap<QString, QPlainTextEdit*> m_paragraphs;
    QMap<QString, QCheckBox*> m_sections;
    QComboBox* m_paper;
    QLabel* m_logo;
    QPushButton* m_removeLogo;
    QLabel* m_error;
};

} // namespace fabricast::report
