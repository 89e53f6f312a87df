"""ETL Lessons: a workbook on data pipelines, and the small pipelines that it teaches."""
